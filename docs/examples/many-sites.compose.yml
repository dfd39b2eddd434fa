# One bridge for each site. Build the image first: docker build -f bridge/Dockerfile -t yha-bridge .
# Each site's file has its WP_URL, YHA_LINK_KEY and YHA_WEBHOOK_SIRRI.
name: yha-bridges

x-bridge: &bridge
  image: yha-bridge
  restart: unless-stopped
  stop_grace_period: 60s
  mem_limit: 512m
  read_only: true
  tmpfs: [/tmp]
  cap_drop: [ALL]
  security_opt: ['no-new-privileges:true']

services:
  haber:
    <<: *bridge
    env_file: haber.env
    ports: ['127.0.0.1:8787:8787']
    volumes: ['haber:/data']

  spor:
    <<: *bridge
    env_file: spor.env
    ports: ['127.0.0.1:8788:8787']
    volumes: ['spor:/data']

volumes:
  haber:
  spor:
