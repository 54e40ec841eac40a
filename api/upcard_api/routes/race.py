from upcard_api.routes.blueprint import Blueprint

blp = Blueprint("race", "A series' standings over many nights.")
