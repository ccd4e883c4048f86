from opcheck.lab.builders.tflite import TfliteNet
from opcheck.lab.probes.probe import Probe


class TfliteProbe(Probe):
    format, suffix = "tflite", ".tflite"

    def serialise(self) -> bytes:
        net = TfliteNet()
        return net.serialise(*self.outputs_in(net))
