{{- if include "noguess.needsServersTransport" . }}
# Without it, Traefik checks the pods' certificate against their addresses.
apiVersion: traefik.io/v1alpha1
kind: ServersTransport
metadata: {{- include "noguess.metadata" . | nindent 2 }}
spec:
  serverName: {{ include "noguess.tlsName" . | quote }}
  rootCAs: [{ secret: {{ .Values.tls.caSecret | default .Values.tls.existingSecret | quote }} }]
  {{- with .Values.tls.clientSecret }}
  certificatesSecrets: [{{ quote . }}]
  {{- end }}
  # Its own 90 s would outlast the server's 75 s.
  forwardingTimeouts: { idleConnTimeout: 60s }
{{- end }}
