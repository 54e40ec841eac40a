from upcard_api.routes.blueprint import Blueprint

blp = Blueprint("series", "A night that comes every week.")
