{{- with .Values.httpRoute }}{{ if .enabled }}
{{- if not .parentRefs }}{{ fail "httpRoute.parentRefs is required" }}{{ end }}
apiVersion: gateway.networking.k8s.io/v1
kind: HTTPRoute
metadata: {{- include "noguess.metadata" $ | nindent 2 }}
  annotations: {{ toJson .annotations }}
spec:
  parentRefs: {{ toJson .parentRefs }}
  hostnames: {{ toJson .hostnames }}
  rules:
    - matches: [{ path: { type: PathPrefix, value: / } }]
      backendRefs:
        - { group: "", kind: Service, name: {{ include "noguess.name" $ }}, port: {{ $.Values.service.httpPort }}, weight: 1 }
{{- if $.Values.tls.existingSecret }}
---
apiVersion: gateway.networking.k8s.io/v1
kind: BackendTLSPolicy
metadata: {{- include "noguess.metadata" $ | nindent 2 }}
spec:
  targetRefs: [{ group: "", kind: Service, name: {{ include "noguess.name" $ }}, sectionName: http }]
  validation:
    hostname: {{ include "noguess.tlsName" $ | quote }}
    {{- with $.Values.tls.caConfigMap }}
    caCertificateRefs: [{ group: "", kind: ConfigMap, name: {{ quote . }} }]
    {{- else }}
    wellKnownCACertificates: System
    {{- end }}
{{- end }}
{{- end }}{{ end }}
