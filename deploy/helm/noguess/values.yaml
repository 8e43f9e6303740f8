image:
  # Build deploy/Dockerfile, and push it where the cluster can pull it.
  repository: noguess
  # Default: the chart's appVersion.
  tag: ""
  # Such as sha256:0123... It takes the place of the tag.
  digest: ""
  pullPolicy: IfNotPresent
  pullSecrets: []

# Ignored while autoscaling is on. Default: 1 with SQLite, which allows no more, and otherwise 2.
replicas:

resources:
  requests: { cpu: 250m, memory: 128Mi }
  # The server has a worker for each CPU of the limit, and stays under the limit on memory.
  limits: { cpu: "2", memory: 1Gi }

# Names of Secrets that you have made.
secret:
  # Its key "secret" decides every daily. Default: a random one that upgrades and uninstalls keep.
  # Its key "secret.schedule" names the built-in schedule that goes with it, unless you set `schedule`.
  # Set this if the chart is rendered without the cluster, as by `helm template` or Argo CD.
  existingSecret: ""
archive:
  # Its key "url" is postgres://... Default: SQLite on the volume below.
  existingSecret: ""
  # Upgrades and uninstalls keep the claim that the chart makes.
  volume:
    existingClaim: ""
    size: 1Gi
    # Default: the cluster's.
    storageClassName: ""
  # No archive at all. A change to the secret, or to a past period, then changes published dailies.
  stateless: false
  # Its key "ca.crt" is the authority of the database's certificate. Default: the public ones.
  caSecret: ""
  # "serve" gives out today's boards even while they cannot be published.
  whenDown: refuse
tokens:
  # Its key "tokens" holds bearer tokens, one to a line. Default: no token is needed.
  existingSecret: ""
access:
  # Its key "access.json" names the callers, with their tokens, scopes and rates. Default: none.
  existingSecret: ""
  # With neither that nor tokens, a service that is open to the outside gives its callers `solve` and
  # `generate`, and no packs. Together they may make this many such calls a second on each replica.
  publicCallsPerSecond: 50
tls:
  # Of type kubernetes.io/tls. Default: no TLS.
  existingSecret: ""
  # Require client certificates signed by its key "ca.crt".
  mutual: false
  # For Traefik or a Gateway, a name that the certificate has. Default: the host of the ingress or route.
  serverName: ""
  # For Traefik: its key "ca.crt" is the certificate's authority. Default: existingSecret.
  caSecret: ""
  # With mutual TLS, Traefik's own certificate, of type kubernetes.io/tls.
  clientSecret: ""
  # For an HTTPRoute, a ConfigMap whose key "ca.crt" is the authority. Default: the public ones.
  caConfigMap: ""

# The schedule file as YAML, or paced, graded or ungraded; paced:DATE switches on that date.
# Default: the one that is recorded beside the secret, which for a new install is paced.
# The pods take up a changed file, and changed tokens and callers, without a restart.
schedule:
# Recorded in the archive, which then refuses any other name.
game: ""
# Log a line for each call.
accessLog: false
corsOrigins: []
# How long a stopping pod serves on, while load balancers notice.
drainSeconds: 10
# More flags for `noguess serve`.
extraArgs: []

service:
  type: ClusterIP
  grpcPort: 50051
  httpPort: 8080
  annotations: {}

autoscaling:
  # Default: on, but not with SQLite.
  enabled:
  minReplicas: 2
  maxReplicas: 8
  # Of the CPU request.
  targetCpuPercent: 300

disruptionBudget:
  enabled: true
  maxUnavailable: 1

networkPolicy:
  enabled: true
  # NetworkPolicy peers that may call the API, and that may scrape metrics. Empty means any.
  apiFrom: []
  metricsFrom: []
  # With PostgreSQL, DNS and this port are the only ways out. Otherwise there is none.
  archivePort: 5432

ingress:
  enabled: false
  className: ""
  host: ""
  annotations: {}
  tlsSecret: ""

# The same for the Gateway API.
httpRoute:
  enabled: false
  # The Gateways, such as [{ name: public, namespace: gateways }].
  parentRefs: []
  hostnames: []
  annotations: {}

# The first two need the Prometheus Operator; the dashboard is a ConfigMap for Grafana's sidecar.
monitoring:
  serviceMonitor: false
  alerts: false
  dashboard: false
  labels: {}

# An Indexed Job that fills one folder with a pack.
packJob:
  enabled: false
  # The folder's name on the volume.
  name: pack
  shards: 4
  # A ReadWriteMany volume.
  existingClaim: ""
  # The recipe file, as YAML.
  recipe: {}
  resources:
    requests: { cpu: "1", memory: 128Mi }
    limits: { cpu: "2", memory: 512Mi }

# A CronJob that exports the archive. Each run adds a file to the volume, and deletes none.
backup:
  enabled: false
  # In UTC. A date is published at 10:00 on the day before.
  schedule: "30 10 * * *"
  existingClaim: ""
  # With monitoring.alerts, one fires when no run has succeeded for this long. It needs kube-state-metrics.
  alertAfterHours: 26
  resources:
    requests: { cpu: 100m, memory: 64Mi }
    limits: { memory: 256Mi }

# For all pods. They run as the image's user, or as the one that the platform gives them.
# The group that may use their volumes. It is left out on OpenShift, which has its own, or if null.
fsGroup: 65532
podSecurityContext: {}
nodeSelector: {}
tolerations: []
affinity: {}
priorityClassName: ""
podLabels: {}
serviceAccount:
  create: false
  # Default: the release's name if it is created, and otherwise the namespace's default account.
  name: ""
  annotations: {}

# For the pods of the server and of the backup.
extraEnv: []
extraVolumes: []
extraVolumeMounts: []

# For the server's pods.
podAnnotations: {}
# One without a labelSelector gets that of those pods. Default: spread over the nodes where possible.
topologySpreadConstraints: []
