{{- if .Values.networkPolicy.enabled }}
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata: {{- include "noguess.metadata" . | nindent 2 }}
spec:
  podSelector:
    matchLabels: {{- include "noguess.labels" . | nindent 6 }}
  policyTypes: [Ingress, Egress]
  ingress:
    - ports: [{ port: 50051 }, { port: 8080 }]
      {{- with .Values.networkPolicy.apiFrom }}
      from: {{ toJson . }}
      {{- end }}
    - ports: [{ port: 9090 }]
      {{- with .Values.networkPolicy.metricsFrom }}
      from: {{ toJson . }}
      {{- end }}
  {{- if .Values.archive.existingSecret }}
  egress:
    - ports: [{ port: 53, protocol: UDP }, { port: 53 }, { port: {{ .Values.networkPolicy.archivePort }} }]
  {{- end }}
{{- end }}
