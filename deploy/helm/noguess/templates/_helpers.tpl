{{- define "noguess.name" -}}
{{- ternary .Release.Name (printf "%s-noguess" .Release.Name) (contains "noguess" .Release.Name) | trunc 44 | trimSuffix "-" -}}
{{- end -}}

{{- define "noguess.labels" -}}
app.kubernetes.io/name: noguess
app.kubernetes.io/instance: {{ .Release.Name | quote }}
{{- end -}}

{{- define "noguess.serverLabels" -}}
{{ include "noguess.labels" . }}
app.kubernetes.io/component: server
{{- end -}}

{{- define "noguess.metadata" -}}
name: {{ include "noguess.name" . }}
labels: {{- include "noguess.labels" . | nindent 2 }}
{{- end -}}

{{- define "noguess.serviceAccountName" -}}
{{- with .Values.serviceAccount }}{{ .name | default (ternary (include "noguess.name" $) "" .create) }}{{ end -}}
{{- end -}}

{{/* The labels of a pod. Takes the root and the chart's own labels, which win. */}}
{{- define "noguess.podLabels" -}}
{{- merge (index . 1 | fromYaml) (index . 0).Values.podLabels | toJson -}}
{{- end -}}

{{/* Not empty if Traefik is there, and must be told how to check the pods' certificate. */}}
{{- define "noguess.needsServersTransport" -}}
{{- if and .Values.tls.existingSecret (or (.Capabilities.APIVersions.Has "traefik.io/v1alpha1/ServersTransport") (and .Values.ingress.enabled (eq .Values.ingress.className "traefik"))) }}true{{ end -}}
{{- end -}}

{{/* The name by which a proxy checks that certificate. */}}
{{- define "noguess.tlsName" -}}
{{- .Values.tls.serverName | default .Values.ingress.host | default (first .Values.httpRoute.hostnames) | default (printf "%s.%s.svc" (include "noguess.name" .) .Release.Namespace) -}}
{{- end -}}

{{/* Not empty if callers from outside the cluster can reach it, and nothing says what they may do. */}}
{{- define "noguess.needsPublicAccess" -}}
{{- if and (or .Values.ingress.enabled .Values.httpRoute.enabled (ne .Values.service.type "ClusterIP")) (not .Values.access.existingSecret) (not .Values.tokens.existingSecret) }}true{{ end -}}
{{- end -}}

{{/* The claim that holds the archive. Empty unless that is SQLite. */}}
{{- define "noguess.archiveClaim" -}}
{{- with .Values.archive }}
{{- if and .stateless .existingSecret }}{{ fail "archive.stateless means no archive, so leave archive.existingSecret out" }}{{ end }}
{{- if not (or .stateless .existingSecret) }}{{ .volume.existingClaim | default (printf "%s-archive" (include "noguess.name" $)) }}{{ end }}
{{- end -}}
{{- end -}}

{{/* Not empty if there is an autoscaler. */}}
{{- define "noguess.autoscales" -}}
{{- if kindIs "bool" .Values.autoscaling.enabled | ternary .Values.autoscaling.enabled (empty (include "noguess.archiveClaim" .)) }}true{{ end -}}
{{- end -}}

{{/* The labels of a pod that uses the archive. Takes the root and its other labels. */}}
{{- define "noguess.archiveUserLabels" -}}
{{- $labels := index . 1 }}
{{- if include "noguess.archiveClaim" (index . 0) }}{{ $labels = print $labels "\nnoguess/archive: sqlite" }}{{ end }}
{{- include "noguess.podLabels" (list (index . 0) $labels) -}}
{{- end -}}

{{/* Such a pod's affinity. SQLite's locks and its volume hold within one node, so a new pod and a backup join the pod that runs. */}}
{{- define "noguess.archiveUserAffinity" -}}
{{- $affinity := deepCopy .Values.affinity }}
{{- if include "noguess.archiveClaim" . }}
{{- $labels := merge (dict "noguess/archive" "sqlite") (include "noguess.labels" . | fromYaml) }}
{{- $key := "requiredDuringSchedulingIgnoredDuringExecution" }}
{{- $near := $affinity.podAffinity | default dict }}
{{- $_ := set $near $key (append (get $near $key | default list) (dict "topologyKey" "kubernetes.io/hostname" "labelSelector" (dict "matchLabels" $labels))) }}
{{- $_ = set $affinity "podAffinity" $near }}
{{- end }}
{{- toJson $affinity -}}
{{- end -}}

{{/* The variables that lead to the archive, as items of a list. */}}
{{- define "noguess.archiveEnv" -}}
- name: NOGUESS_ARCHIVE
  {{- with .Values.archive.existingSecret }}
  valueFrom:
    secretKeyRef: { name: {{ quote . }}, key: url }
  {{- else }}
  value: {{ .Values.archive.stateless | ternary "none" "sqlite:/var/lib/noguess/archive.sqlite" }}
  {{- end }}
{{- if .Values.archive.caSecret }}
- { name: PGSSLROOTCERT, value: /etc/noguess/archive-ca/ca.crt }
{{- end }}
{{- with .Values.game }}
- { name: NOGUESS_GAME, value: {{ quote . }} }
{{- end }}
{{- range .Values.extraEnv }}
- {{ toJson . }}
{{- end }}
{{- end -}}

{{/* What those variables may name: the mounts, and then their volumes. */}}
{{- define "noguess.archiveMounts" -}}
{{- if include "noguess.archiveClaim" . }}
- { name: chart-archive, mountPath: /var/lib/noguess }
{{- end }}
{{- if .Values.archive.caSecret }}
- { name: archive-ca, mountPath: /etc/noguess/archive-ca, readOnly: true }
{{- end }}
{{- range .Values.extraVolumeMounts }}
- {{ toJson . }}
{{- end }}
{{- end -}}

{{- define "noguess.archiveVolumes" -}}
{{- with include "noguess.archiveClaim" . }}
- name: chart-archive
  persistentVolumeClaim: { claimName: {{ quote . }} }
{{- end }}
{{- with .Values.archive.caSecret }}
- name: archive-ca
  secret: { secretName: {{ quote . }}, items: [{ key: ca.crt, path: ca.crt }] }
{{- end }}
{{- range .Values.extraVolumes }}
- {{ toJson . }}
{{- end }}
{{- end -}}

{{/* What the restricted Pod Security profile asks of a pod and of its container. */}}
{{- define "noguess.pod" -}}
automountServiceAccountToken: false
# Service links would set NOGUESS_* variables, which are flags.
enableServiceLinks: false
{{- $security := dict "runAsNonRoot" true "seccompProfile" (dict "type" "RuntimeDefault") }}
{{- if and .Values.fsGroup (not (.Capabilities.APIVersions.Has "security.openshift.io/v1")) }}
{{- $_ := set $security "fsGroup" (int64 .Values.fsGroup) }}
{{- end }}
securityContext: {{ mergeOverwrite $security .Values.podSecurityContext | toJson }}
imagePullSecrets: {{ toJson .Values.image.pullSecrets }}
nodeSelector: {{ toJson .Values.nodeSelector }}
tolerations: {{ toJson .Values.tolerations }}
{{- with .Values.priorityClassName }}
priorityClassName: {{ quote . }}
{{- end }}
{{- with include "noguess.serviceAccountName" . }}
serviceAccountName: {{ quote . }}
{{- end }}
{{- end -}}

{{- define "noguess.container" -}}
name: noguess
{{- with .Values.image.digest }}
image: {{ printf "%s@%s" $.Values.image.repository . | quote }}
{{- else }}
image: {{ printf "%s:%s" .Values.image.repository (.Values.image.tag | default .Chart.AppVersion) | quote }}
{{- end }}
imagePullPolicy: {{ .Values.image.pullPolicy }}
securityContext:
  allowPrivilegeEscalation: false
  readOnlyRootFilesystem: true
  capabilities: { drop: [ALL] }
{{- end -}}
