# Adds to compose.yaml: Caddy in front, which gets and renews the certificate.
services:
  site:
    environment:
      - WORDGUESS_PROXIES=1

  proxy:
    image: caddy:2-alpine
    restart: unless-stopped
    environment:
      - PUBLIC_URL=${WORDGUESS_PUBLIC_URL:?Set WORDGUESS_PUBLIC_URL in .env}
    working_dir: /etc/caddy
    # Caddy would take a slash at the end of the address for a path.
    command: [sh, -c, 'ADDRESS=$$(echo $$PUBLIC_URL | sed "s:/*$$::") exec caddy run']
    ports:
      - "80:80"
      - "443:443"
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data
    depends_on:
      - site

volumes:
  certificates:
