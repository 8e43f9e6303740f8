apiVersion: v1
kind: Service
metadata: {{- include "noguess.metadata" . | nindent 2 }}
  {{- $toPods := dict }}
  {{- if .Values.tls.existingSecret }}
  {{- $_ := set $toPods "traefik.ingress.kubernetes.io/service.serversscheme" "https" }}
  {{- end }}
  {{- if include "noguess.needsServersTransport" . }}
  {{- $_ := set $toPods "traefik.ingress.kubernetes.io/service.serverstransport" (printf "%s-%s@kubernetescrd" .Release.Namespace (include "noguess.name" .)) }}
  {{- end }}
  {{- with merge (dict) .Values.service.annotations $toPods }}
  annotations: {{ toJson . }}
  {{- end }}
spec:
  type: {{ .Values.service.type }}
  selector: {{- include "noguess.serverLabels" . | nindent 4 }}
  ports:
    - { name: grpc, port: {{ .Values.service.grpcPort }}, targetPort: grpc }
    - { name: http, port: {{ .Values.service.httpPort }}, targetPort: http{{ if .Values.tls.existingSecret }}, appProtocol: https{{ end }} }
---
# For clients that balance over the pods themselves, and for metrics, which no load balancer should expose.
apiVersion: v1
kind: Service
metadata:
  name: {{ include "noguess.name" . }}-pods
  labels: {{- include "noguess.serverLabels" . | nindent 4 }}
spec:
  clusterIP: None
  selector: {{- include "noguess.serverLabels" . | nindent 4 }}
  ports:
    - { name: grpc, port: 50051 }
    - { name: admin, port: 9090 }
