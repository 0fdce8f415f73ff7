apiVersion: 1
providers:
  - { name: Leafscope, type: file, options: { path: /etc/grafana/dashboards } }
