{{- with .Values.ingress }}{{ if .enabled }}
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata: {{- include "noguess.metadata" $ | nindent 2 }}
  {{- /* Each controller has its own way to be told that the pods speak TLS. */}}
  {{- $toPods := dict "nginx.ingress.kubernetes.io/backend-protocol" "HTTPS" "haproxy.org/server-ssl" "true" "alb.ingress.kubernetes.io/backend-protocol" "HTTPS" }}
  {{- /* AWS's controller would look for the node ports that a ClusterIP Service lacks. */}}
  {{- $byAddress := ternary (dict "alb.ingress.kubernetes.io/target-type" "ip") (dict) (eq $.Values.service.type "ClusterIP") }}
  annotations: {{ merge (dict) .annotations $byAddress (ternary $toPods (dict) (not (empty $.Values.tls.existingSecret))) | toJson }}
spec:
  {{- with .className }}
  ingressClassName: {{ quote . }}
  {{- end }}
  {{- if .tlsSecret }}
  tls: [{ hosts: [{{ quote .host }}], secretName: {{ quote .tlsSecret }} }]
  {{- end }}
  rules:
    - host: {{ required "ingress.host is required" .host | quote }}
      http:
        paths:
          - path: /
            pathType: Prefix
            backend:
              service: { name: {{ include "noguess.name" $ }}, port: { name: http } }
{{- end }}{{ end }}
