apiVersion: v1
kind: ConfigMap
metadata: {{- include "noguess.metadata" . | nindent 2 }}
{{- with .Values.schedule }}
data:
  schedule.json: {{ toPrettyJson . | quote }}
{{- end }}
