release: upcard migrate
web: gunicorn --config python:upcard_api.cli.gunicorn_hooks --threads 8 --keep-alive 95 --worker-connections 2000 --no-control-socket --forwarded-allow-ips "" --access-logfile /dev/null "upcard_api.app:create_app()"
worker: upcard worker
