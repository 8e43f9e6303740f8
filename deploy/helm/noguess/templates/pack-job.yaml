{{- with .Values.packJob }}{{ if .enabled }}
{{- if not .recipe }}{{ fail "packJob.recipe is required" }}{{ end }}
{{- /* An evicted pod has not failed, and a bad recipe will not do better next time. */}}
{{- $policy := `{"rules": [{"action": "Ignore", "onPodConditions": [{"type": "DisruptionTarget", "status": "True"}]}, {"action": "FailJob", "onExitCodes": {"operator": "In", "values": [2]}}]}` }}
{{- /* A Job cannot be changed, so other settings make another one. */}}
{{- $name := printf "%s-pack-%s" (include "noguess.name" $) (list . $policy $.Values.podLabels $.Values.affinity (include "noguess.pod" $) (include "noguess.container" $) | toJson | sha256sum | trunc 8) }}
apiVersion: v1
kind: ConfigMap
metadata:
  name: {{ $name }}
  labels: {{- include "noguess.labels" $ | nindent 4 }}
data:
  recipe.json: {{ toPrettyJson .recipe | quote }}
---
apiVersion: batch/v1
kind: Job
metadata:
  name: {{ $name }}
  labels: {{- include "noguess.labels" $ | nindent 4 }}
spec:
  completionMode: Indexed
  completions: {{ .shards }}
  parallelism: {{ .shards }}
  backoffLimit: {{ add 6 .shards }}
  podFailurePolicy: {{ $policy }}
  template:
    metadata:
      labels: {{ include "noguess.podLabels" (list $ (include "noguess.labels" $)) }}
    spec:
      {{- include "noguess.pod" $ | nindent 6 }}
      affinity: {{ toJson $.Values.affinity }}
      restartPolicy: Never
      containers:
        - {{- include "noguess.container" $ | nindent 10 }}
          args:
            - pack
            - --recipe=/etc/noguess/recipe.json
            - --out=/packs/{{ .name }}
            - --shard=$(SHARD)/{{ .shards }}
          env:
            - name: SHARD
              valueFrom:
                fieldRef: { fieldPath: "metadata.annotations['batch.kubernetes.io/job-completion-index']" }
          resources: {{ toJson .resources }}
          volumeMounts:
            - { name: recipe, mountPath: /etc/noguess, readOnly: true }
            - { name: packs, mountPath: /packs }
      volumes:
        - name: recipe
          configMap: { name: {{ $name }} }
        - name: packs
          persistentVolumeClaim: { claimName: {{ required "packJob.existingClaim is required" .existingClaim | quote }} }
{{- end }}{{ end }}
