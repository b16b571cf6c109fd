# Settings go in a file named .env beside this one. See docs/hosting.md.
services:
  site:
    build: .
    restart: unless-stopped
    read_only: true
    cap_drop: [ALL]
    stop_grace_period: 30s # Requests in flight get 20.
    ports:
      - "${PUBLISH:-127.0.0.1:8000}:8000"
    volumes:
      - data:/data
    # All of it, so that the site can refuse a misspelt name.
    env_file:
      - path: .env
        required: false
    # One with no value is passed on if it is set, in the shell or in .env.
    environment:
      - PORT=8000
      - WORDGUESS_DATA_DIR=/data
      - DATABASE_URL
      - WORDGUESS_CONTACT
      - WORDGUESS_DAILY_BACKUPS
      - WORDGUESS_EMAIL_FROM
      - WORDGUESS_EMAIL_URL
      - WORDGUESS_HSTS_PRELOAD
      - WORDGUESS_PLAY_TOGETHER
      - WORDGUESS_PROXIES
      - WORDGUESS_PUBLIC_URL
      - WORDGUESS_RATE_LIMIT
      - WORDGUESS_SECRET_KEY
      - WORDGUESS_SIGN_UPS
      - WORDGUESS_SITE_NAME
      - WORDGUESS_SOLVER_ANSWERS
      - WORDGUESS_SOLVER_DICTIONARY
      - WORDGUESS_TIME_ZONE

volumes:
  data:
