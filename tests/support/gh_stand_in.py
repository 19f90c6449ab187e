"""`gh api`, with a JSON file for GitHub. It knows only the requests that GitHub's REST API has."""

import argparse
import json
import os
import subprocess
from pathlib import Path


def answer(held, method, path, fields):
    comments = held["comments"]
    match [method, *path.removeprefix(f"repos/{os.environ['GITHUB_REPOSITORY']}/").split("/")]:
        case ["GET", "git", "ref", "heads", "main"]:
            return {"object": {"sha": held["head"]}}
        case ["GET", "issues", "7", "comments"]:
            return comments
        case ["POST", "issues", "7", "comments"]:
            comments.append({"id": len(comments), "user": {"login": "github-actions[bot]"}} | fields)
            return comments[-1]
        case ["PATCH", "issues", "comments", id]:
            comments[int(id)] |= fields
            return comments[int(id)]
    raise SystemExit(f"HTTP 404: {method} {path}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    parser.add_argument("store", type=Path)
    parser.add_argument("command", choices=["api"])
    parser.add_argument("path")
    parser.add_argument("--method", default="GET")
    parser.add_argument("--field")
    parser.add_argument("--jq", default="empty")
    parser.add_argument("--paginate", "--silent", action="store_true")
    given = parser.parse_intermixed_args()
    assert os.environ["GH_TOKEN"]
    held = json.loads(given.store.read_text())
    fields = {"body": Path(given.field.removeprefix("body=@")).read_text()} if given.field else {}
    said = json.dumps(answer(held, given.method, given.path, fields))
    given.store.write_text(json.dumps(held))
    subprocess.run(["jq", "--raw-output", given.jq], input=said, text=True, check=True)
