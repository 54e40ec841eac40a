"""The public page of a series' race."""

from flask import Blueprint

blp = Blueprint("race_pages", __name__, url_prefix="/p")
