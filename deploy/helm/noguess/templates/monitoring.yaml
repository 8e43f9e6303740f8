{{- $labels := merge (include "noguess.labels" . | fromYaml) .Values.monitoring.labels }}
{{- if .Values.monitoring.serviceMonitor }}
apiVersion: monitoring.coreos.com/v1
kind: ServiceMonitor
metadata:
  name: {{ include "noguess.name" . }}
  labels: {{ toJson $labels }}
spec:
  selector:
    matchLabels: {{- include "noguess.serverLabels" . | nindent 6 }}
  endpoints: [{ port: admin, path: /metrics, interval: 30s }]
{{- end }}
{{- if .Values.monitoring.alerts }}
---
apiVersion: monitoring.coreos.com/v1
kind: PrometheusRule
metadata:
  name: {{ include "noguess.name" . }}
  labels: {{ toJson $labels }}
{{- $own := printf `namespace="%s",job="%s-pods"` .Release.Namespace (include "noguess.name" .) }}
{{- $groups := (.Files.Get "files/alerts.yaml" | replace `job=~".*"` $own | fromYaml).groups }}
{{- if .Values.backup.enabled }}
{{- $backup := printf `{namespace="%s",cronjob="%s-backup"}` .Release.Namespace (include "noguess.name" .) }}
{{- /* One that has never succeeded counts from its making, and one that is gone or unseen fires too. */}}
{{- $last := printf "max(kube_cronjob_status_last_successful_time%[1]s) or max(kube_cronjob_created%[1]s) or vector(0)" $backup }}
{{- $rule := dict "alert" "NoguessBackupLate" "for" "15m" "expr" (printf "time() - (%s) > %d * 3600" $last (int .Values.backup.alertAfterHours)) }}
{{- $_ := merge $rule (dict "labels" (dict "severity" "warning" "namespace" .Release.Namespace) "annotations" (dict "summary" "No backup of the archive has succeeded for too long.")) }}
{{- $groups = append $groups (dict "name" "noguess-backup" "rules" (list $rule)) }}
{{- end }}
spec: {{- dict "groups" $groups | toYaml | nindent 2 }}
{{- end }}
{{- if .Values.monitoring.dashboard }}
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: {{ include "noguess.name" . }}-dashboard
  labels: {{ merge (dict "grafana_dashboard" "1") $labels | toJson }}
data:
  noguess.json: {{ .Files.Get "files/dashboard.json" | quote }}
{{- end }}
