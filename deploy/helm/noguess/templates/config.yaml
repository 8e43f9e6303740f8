{{- $files := dict }}
{{- with and (kindIs "map" .Values.schedule) .Values.schedule }}
{{- $_ := set $files "schedule.json" (toPrettyJson .) }}
{{- end }}
{{- if include "noguess.needsPublicAccess" . }}
{{- $anyone := dict "scopes" (list "solve" "generate") "callsPerSecond" .Values.access.publicCallsPerSecond }}
{{- $_ := set $files "access.json" (toPrettyJson (dict "anonymous" $anyone)) }}
{{- end }}
apiVersion: v1
kind: ConfigMap
metadata: {{- include "noguess.metadata" . | nindent 2 }}
data: {{ toJson $files }}
