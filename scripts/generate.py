"""Writes what the front end's checks need from Python: the API description and test vectors."""

import json
from pathlib import Path
from tempfile import TemporaryDirectory

from upcard_api.app import create_app
from upcard_api.config import Config
from upcard_engine.vectors.next_games import next_game_vectors
from upcard_engine.vectors.referee import referee_vectors
from upcard_engine.vectors.scoring import scoring_vectors
from upcard_engine.vectors.table import table_vectors

GENERATED = Path(__file__).resolve().parent.parent / "pwa" / "generated"


def main() -> None:
    GENERATED.mkdir(exist_ok=True)
    with TemporaryDirectory() as folder:
        app = create_app(Config(data_dir=Path(folder)))
        (GENERATED / "openapi.json").write_bytes(app.test_client().get("/api/v1/openapi.json").data)
    (GENERATED / "scoring.json").write_text(json.dumps(scoring_vectors()))
    (GENERATED / "tables.json").write_text(json.dumps(table_vectors()))
    (GENERATED / "next_games.json").write_text(json.dumps(next_game_vectors()))
    (GENERATED / "referee.json").write_text(json.dumps(referee_vectors()))


if __name__ == "__main__":
    main()
