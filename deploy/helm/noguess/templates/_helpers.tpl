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
{{- end -}}

{{- define "noguess.container" -}}
name: noguess
image: {{ printf "%s:%s" .Values.image.repository (.Values.image.tag | default .Chart.AppVersion) | quote }}
imagePullPolicy: {{ .Values.image.pullPolicy }}
securityContext:
  allowPrivilegeEscalation: false
  readOnlyRootFilesystem: true
  capabilities: { drop: [ALL] }
{{- end -}}
