import pytest

from opcheck.checking import Settings
from opcheck.matrix import shipped_catalog
from opcheck.remedy.draft import Draft, Goal
from opcheck.remedy.weights import Weights


@pytest.fixture
def draft_of(tmp_path):
    def draft_of(model):
        target = shipped_catalog().find("rk3588-npu@2.3.2")
        return Draft(model, Goal(target, Settings(), Weights(tmp_path), None, set()))

    return draft_of
