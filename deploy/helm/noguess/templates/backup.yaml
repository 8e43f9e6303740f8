{{- with .Values.backup }}{{ if .enabled }}
{{- if $.Values.archive.stateless }}{{ fail "backup needs an archive, and archive.stateless has none" }}{{ end }}
apiVersion: batch/v1
kind: CronJob
metadata:
  name: {{ include "noguess.name" $ }}-backup
  labels: {{- include "noguess.labels" $ | nindent 4 }}
spec:
  schedule: {{ quote .schedule }}
  timeZone: Etc/UTC
  concurrencyPolicy: Forbid
  jobTemplate:
    spec:
      backoffLimit: 3
      activeDeadlineSeconds: 3600
      template:
        metadata:
          labels: {{ include "noguess.archiveUserLabels" (list $ (include "noguess.labels" $)) }}
        spec:
          {{- include "noguess.pod" $ | nindent 10 }}
          affinity: {{ include "noguess.archiveUserAffinity" $ }}
          restartPolicy: Never
          containers:
            - {{- include "noguess.container" $ | nindent 14 }}
              # Each run has a file of its own, so that an archive which was emptied spoils no backup.
              args: [archive, export, "/backups/$(JOB_NAME).jsonl"]
              env:
                - name: JOB_NAME
                  valueFrom:
                    fieldRef: { fieldPath: "metadata.labels['job-name']" }
                {{- include "noguess.archiveEnv" $ | nindent 16 }}
              resources: {{ toJson .resources }}
              volumeMounts:
                - { name: backups, mountPath: /backups }
                {{- include "noguess.archiveMounts" $ | nindent 16 }}
          volumes:
            - name: backups
              persistentVolumeClaim: { claimName: {{ required "backup.existingClaim is required" .existingClaim | quote }} }
            {{- include "noguess.archiveVolumes" $ | nindent 12 }}
{{- end }}{{ end }}
