"""What results record of a spec."""

import hashlib

from opconform.harness.results import OpInfo
from opconform.harness.spec.demands import demands_of
from opconform.harness.spec.model import Spec, params_label

CASES_REVISION = 1
"""Raised whenever a released case changes or goes, which a test watches for."""


def describe(spec: Spec) -> OpInfo:
    meaning = spec.model_dump(exclude={"path", "line", "summary", "aliases", "bindings", "dtypes"})
    for convention in meaning["conventions"]:
        # Results that were stored before this key existed have fingerprints without it.
        if not convention["devices"]:
            del convention["devices"]
    fingerprint = hashlib.sha256(repr((CASES_REVISION, meaning)).encode()).hexdigest()[:12]
    return OpInfo(
        aliases=spec.aliases,
        summary=spec.summary,
        family=spec.family,
        reference=spec.reference,
        fingerprint=fingerprint,
        params=tuple(params_label(params) for params in spec.params if params),
        demands=demands_of(spec),
    )
