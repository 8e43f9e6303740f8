{{- if and (include "noguess.archiveClaim" .) (not .Values.archive.volume.existingClaim) }}
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: {{ include "noguess.archiveClaim" . }}
  labels: {{- include "noguess.labels" . | nindent 4 }}
  annotations: { helm.sh/resource-policy: keep }
spec:
  accessModes: [ReadWriteOnce]
  {{- with .Values.archive.volume.storageClassName }}
  storageClassName: {{ quote . }}
  {{- end }}
  resources:
    requests: { storage: {{ quote .Values.archive.volume.size }} }
{{- end }}
