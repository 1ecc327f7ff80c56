"""The web app: pages, the API, and the database."""
