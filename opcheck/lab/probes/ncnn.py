from opcheck.lab.builders.ncnn import NcnnNet
from opcheck.lab.probes.probe import Probe


class NcnnProbe(Probe):
    format, suffix = "ncnn", ".param"

    def serialise(self) -> bytes:
        self.recipe(net := NcnnNet())
        return net.serialise()
