{{- if not .Values.secret.existingSecret }}
{{- $kept := lookup "v1" "Secret" .Release.Namespace (include "noguess.name" .) }}
apiVersion: v1
kind: Secret
metadata: {{- include "noguess.metadata" . | nindent 2 }}
  # Another secret means other boards.
  annotations: { helm.sh/resource-policy: keep }
{{- /* The mark is for a secret that is copied without its schedule. */}}
{{- $new := dict "secret" (print "noguess-paced-" (randAlphaNum 48) | b64enc) "secret.schedule" (b64enc "paced") }}
data: {{ dig "data" $new $kept | toJson }}
{{- end }}
