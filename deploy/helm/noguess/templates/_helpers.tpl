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

{{/* The variables that lead to the archive, as items of a list. */}}
{{- define "noguess.archiveEnv" -}}
- name: NOGUESS_ARCHIVE
  {{- with .Values.archive.existingSecret }}
  valueFrom:
    secretKeyRef: { name: {{ quote . }}, key: url }
  {{- else }}
  value: none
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
{{- if .Values.archive.caSecret }}
- { name: archive-ca, mountPath: /etc/noguess/archive-ca, readOnly: true }
{{- end }}
{{- range .Values.extraVolumeMounts }}
- {{ toJson . }}
{{- end }}
{{- end -}}

{{- define "noguess.archiveVolumes" -}}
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
securityContext:
  runAsNonRoot: true
  runAsUser: 65532
  runAsGroup: 65532
  fsGroup: 65532
  seccompProfile: { type: RuntimeDefault }
imagePullSecrets: {{ toJson .Values.image.pullSecrets }}
nodeSelector: {{ toJson .Values.nodeSelector }}
tolerations: {{ toJson .Values.tolerations }}
{{- with .Values.affinity }}
affinity: {{ toJson . }}
{{- end }}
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
