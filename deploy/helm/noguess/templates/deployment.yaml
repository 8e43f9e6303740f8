{{- $tls := .Values.tls.existingSecret }}
{{- if and .Values.tls.mutual (not $tls) }}{{ fail "tls.mutual needs tls.existingSecret" }}{{ end }}
{{- $access := .Values.access.existingSecret }}
{{- $secrets := dict "secret" (.Values.secret.existingSecret | default (include "noguess.name" .)) "tokens" .Values.tokens.existingSecret "access" $access "tls" $tls }}
{{- $sqlite := include "noguess.archiveClaim" . }}
{{- $autoscales := include "noguess.autoscales" . }}
{{- $replicas := kindIs "invalid" .Values.replicas | ternary (empty $sqlite | ternary 2 1) .Values.replicas | int }}
{{- if and $sqlite (or $autoscales (gt $replicas 1)) }}
{{- fail "several replicas and autoscaling need PostgreSQL in archive.existingSecret, or archive.stateless: true" }}
{{- end }}
{{- $schedule := .Values.schedule }}
{{- /* After a rotation to a Secret that records no schedule, the one that this release began with holds. */}}
{{- if and (not $schedule) .Values.secret.existingSecret }}
{{- $records := list }}
{{- range list .Values.secret.existingSecret (include "noguess.name" .) }}
{{- $records = append $records (lookup "v1" "Secret" $.Release.Namespace . | dig "data" "secret.schedule" "" | b64dec | trim) }}
{{- end }}
{{- if not (first $records) }}{{ $schedule = last $records }}{{ end }}
{{- end }}
apiVersion: apps/v1
kind: Deployment
metadata: {{- include "noguess.metadata" . | nindent 2 }}
spec:
  {{- if not $autoscales }}
  replicas: {{ $replicas }}
  {{- end }}
  strategy:
    rollingUpdate: { maxUnavailable: 0, maxSurge: 1 }
  selector:
    matchLabels: {{- include "noguess.serverLabels" . | nindent 6 }}
  template:
    metadata:
      labels: {{ include "noguess.archiveUserLabels" (list . (include "noguess.serverLabels" .)) }}
      annotations: {{ toJson .Values.podAnnotations }}
    spec:
      {{- include "noguess.pod" . | nindent 6 }}
      affinity: {{ include "noguess.archiveUserAffinity" . }}
      terminationGracePeriodSeconds: {{ add .Values.drainSeconds 20 }}
      topologySpreadConstraints:
        {{- $selector := dict "labelSelector" (dict "matchLabels" (include "noguess.serverLabels" . | fromYaml)) }}
        {{- range .Values.topologySpreadConstraints | default (list (dict "maxSkew" 1 "topologyKey" "kubernetes.io/hostname" "whenUnsatisfiable" "ScheduleAnyway")) }}
        - {{ ternary . (merge (dict) . $selector) (hasKey . "labelSelector") | toJson }}
        {{- end }}
      containers:
        - {{- include "noguess.container" . | nindent 10 }}
          args:
            - serve
            - "--grpc=[::]:50051"
            - "--http=[::]:8080"
            - "--admin=[::]:9090"
            - --secret-file=/etc/noguess/secret/secret
            - --drain-delay={{ .Values.drainSeconds }}s
            {{- with $schedule }}
            - {{ printf "--schedule=%s" (ternary . "/etc/noguess/config/schedule.json" (kindIs "string" .)) | quote }}
            {{- end }}
            {{- if .Values.tokens.existingSecret }}
            - --token-file=/etc/noguess/tokens/tokens
            {{- end }}
            {{- if $access }}
            - --access=/etc/noguess/access/access.json
            {{- else if include "noguess.needsPublicAccess" . }}
            - --access=/etc/noguess/config/access.json
            {{- end }}
            {{- if eq .Values.archive.whenDown "serve" }}
            - --when-archive-is-down=serve
            {{- end }}
            {{- if .Values.accessLog }}
            - --access-log
            {{- end }}
            {{- if $tls }}
            - --tls-cert=/etc/noguess/tls/tls.crt
            - --tls-key=/etc/noguess/tls/tls.key
            {{- end }}
            {{- if .Values.tls.mutual }}
            - --tls-client-ca=/etc/noguess/tls/ca.crt
            {{- end }}
            {{- with .Values.corsOrigins }}
            - {{ printf "--cors-origin=%s" (join "," .) | quote }}
            {{- end }}
            {{- range .Values.extraArgs }}
            - {{ quote . }}
            {{- end }}
          env: {{- include "noguess.archiveEnv" . | nindent 12 }}
          ports:
            - { name: grpc, containerPort: 50051 }
            - { name: http, containerPort: 8080 }
            - { name: admin, containerPort: 9090 }
          # The kubelet's gRPC probe cannot speak TLS.
          readinessProbe:
            {{- if $tls }}
            httpGet: { path: /readyz, port: admin }
            {{- else }}
            grpc: { port: 50051 }
            {{- end }}
            periodSeconds: 3
          # Unready is not dead: a restart would not bring a database back.
          livenessProbe:
            {{- if $tls }}
            httpGet: { path: /healthz, port: admin }
            {{- else }}
            grpc: { port: 50051, service: liveness }
            {{- end }}
            initialDelaySeconds: 10
            timeoutSeconds: 3
          resources: {{ toJson .Values.resources }}
          volumeMounts:
            - { name: chart-config, mountPath: /etc/noguess/config, readOnly: true }
            {{- range $name, $secret := $secrets }}{{ if $secret }}
            - { name: {{ $name }}, mountPath: /etc/noguess/{{ $name }}, readOnly: true }
            {{- end }}{{ end }}
            {{- include "noguess.archiveMounts" . | nindent 12 }}
      volumes:
        - name: chart-config
          configMap: { name: {{ include "noguess.name" . }} }
        {{- range $name, $secret := $secrets }}{{ if $secret }}
        - name: {{ $name }}
          secret: { secretName: {{ quote $secret }}, defaultMode: 288 }
        {{- end }}{{ end }}
        {{- include "noguess.archiveVolumes" . | nindent 8 }}
