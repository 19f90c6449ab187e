"""The project and region that credentials lead to, and those that a state or a plan is for."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from constructs_lib.terraform.guard_names import CLAIM_PREFIX
from constructs_lib.terraform.resource_types import SERVER
from stacks.config.problems import UserError


@dataclass(frozen=True)
class Location:
    """Either is empty where it is not known."""

    project: str = ""
    region: str = ""

    @classmethod
    def of_state(cls, state: Mapping[str, Any]) -> "Location":
        project = region = ""
        for resource in state.get("resources", ()):
            for instance in resource["instances"] if resource["mode"] == "managed" else ():
                values = instance.get("attributes", {})
                if resource["type"] == "terraform_data" and resource["name"].startswith(CLAIM_PREFIX):
                    project = values["input"]["value"]["project"]
                elif resource["type"] == SERVER:
                    region = region or values.get("region") or ""
        return cls(project, region)

    def require(self, actual: "Location", subject: str) -> None:
        for noun, wanted, found in (
            ("project", self.project, actual.project),
            ("region", self.region, actual.region),
        ):
            if wanted and found and wanted != found:
                raise UserError(
                    f"{subject} belongs to {noun} {wanted}, and your credentials are for {found}, "
                    "so nothing was changed; check OS_CLOUD and the other OS_* variables, or set `cloud`"
                )
