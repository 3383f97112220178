"""Cuts the default encoder's graph in two, so that its upper layers can be left out."""

from collections.abc import Sequence
from pathlib import Path

import onnx
from onnx import TensorProto, helper

_LAYERS, _HEADS, _WIDTH = 6, 12, 384
_MIDDLE = "/encoder/layer.2/output/LayerNorm/Add_1_output_0"
_FUSED = "com.microsoft"


def halve(path: Path, name: str) -> tuple[bytes, bytes]:
    """The model from the tokens to the middle layer, which gets this name, and the one from there to the last."""
    model = onnx.load(path)
    makers = {output: node for node in model.graph.node for output in node.output}
    # One operator does the work of forty. With no padding, the mask has nothing to hide.
    for place in (f"/encoder/layer.{number}/attention/self" for number in range(_LAYERS)):
        views = [f"{place}/{view}/Add_output_0" for view in ("query", "key", "value")]
        attended = f"{place}/Reshape_3_output_0"
        makers[attended].CopyFrom(
            helper.make_node("MultiHeadAttention", views, [attended], domain=_FUSED, num_heads=_HEADS)
        )
    for names in (names for node in model.graph.node for names in (node.input, node.output) if _MIDDLE in names):
        names[list(names).index(_MIDDLE)] = name
    middle = helper.make_tensor_value_info(name, TensorProto.FLOAT, [1, "tokens", _WIDTH])
    ids = [each for each in model.graph.input if each.name != "attention_mask"]
    return _between(model, ids, middle), _between(model, [middle], model.graph.output[0])


def _between(model: onnx.ModelProto, inputs: Sequence[onnx.ValueInfoProto], output: onnx.ValueInfoProto) -> bytes:
    nodes, wanted, given = [], {output.name}, {each.name for each in inputs}
    for node in reversed(model.graph.node):
        if wanted.intersection(node.output) - given:
            nodes.append(node)
            wanted.update(node.input)
    arrays = [array for array in model.graph.initializer if array.name in wanted]
    graph = helper.make_graph(nodes[::-1], "half", inputs, [output], arrays)
    versions = [*model.opset_import, helper.make_opsetid(_FUSED, 1)]
    half: bytes = helper.make_model(graph, ir_version=model.ir_version, opset_imports=versions).SerializeToString()
    return half
