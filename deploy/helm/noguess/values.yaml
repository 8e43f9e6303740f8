image:
  # Build deploy/Dockerfile, and push it where the cluster can pull it.
  repository: noguess
  # Default: the chart's appVersion.
  tag: ""
  pullPolicy: IfNotPresent
  pullSecrets: []

# Ignored while autoscaling is on.
replicas: 2

resources:
  requests: { cpu: 250m, memory: 128Mi }
  # There is a worker for each CPU of the limit, and a hard position can take 400 MB in each.
  limits: { cpu: "2", memory: 1Gi }

# Names of Secrets that you have made.
secret:
  # Its key "secret" decides every daily. Default: a random one that upgrades and uninstalls keep.
  # Set this if the chart is rendered without the cluster, as by `helm template` or Argo CD.
  existingSecret: ""
archive:
  # Its key "url" is postgres://... Default: no archive.
  existingSecret: ""
tokens:
  # Its key "tokens" holds bearer tokens, one to a line. Default: no token is needed.
  existingSecret: ""
access:
  # Its key "access.json" names the callers, with their tokens, scopes and rates. Default: none.
  existingSecret: ""
tls:
  # Of type kubernetes.io/tls. Default: no TLS.
  existingSecret: ""
  # Require client certificates signed by its key "ca.crt".
  mutual: false

# The schedule file as YAML, or one of graded, graded:DATE and ungraded. Default: graded if the secret
# starts with "noguess-graded-", as the one of a new install does, and otherwise ungraded.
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

autoscaling:
  enabled: true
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
  # With an archive, DNS and this port are the only ways out. Without one there is none.
  archivePort: 5432

ingress:
  enabled: false
  className: ""
  host: ""
  annotations: {}
  tlsSecret: ""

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

nodeSelector: {}
tolerations: []
podAnnotations: {}
