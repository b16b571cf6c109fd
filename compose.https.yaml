# Adds to compose.yaml: Caddy in front, which gets and renews the certificate.
services:
  site:
    environment:
      - WORDGUESS_PROXIES=1

  proxy:
    image: caddy:2-alpine
    restart: unless-stopped
    command:
      - caddy
      - reverse-proxy
      - --from=${WORDGUESS_PUBLIC_URL:?Set WORDGUESS_PUBLIC_URL in .env}
      - --to=site:8000
    ports:
      - "80:80"
      - "443:443"
    volumes:
      - certificates:/data
    depends_on:
      - site

volumes:
  certificates:
