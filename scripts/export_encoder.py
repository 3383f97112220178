"""Export a sentence encoder to ONNX, for `settings.encoder`. It needs: pip install torch transformers onnx

python scripts/export_encoder.py sentence-transformers/all-mpnet-base-v2 FOLDER [--full-precision]

The model is a Hugging Face name or a local folder. Soni averages token vectors, so choose one made for mean pooling.
"""

import argparse
import sys
import tempfile
from pathlib import Path

try:
    import torch
    from onnxruntime.quantization import QuantType, quantize_dynamic
    from transformers import AutoModel, AutoTokenizer
except ImportError as error:
    sys.exit(f"{error}. Exporting needs: pip install torch transformers onnx onnxruntime")

INPUTS = ["input_ids", "attention_mask"]
OUTPUTS = ["last_hidden_state", "middle_hidden_state"]


class TwoLayers(torch.nn.Module):
    """The router reads the middle layer as well as the last."""

    def __init__(self, model: torch.nn.Module) -> None:
        super().__init__()
        self.model = model

    def forward(self, input_ids: torch.Tensor, attention_mask: torch.Tensor) -> tuple[torch.Tensor, torch.Tensor]:
        states = self.model(input_ids=input_ids, attention_mask=attention_mask, output_hidden_states=True).hidden_states
        return states[-1], states[len(states) // 2]


def export(name: str, folder: Path, *, quantise: bool) -> Path:
    tokenizer = AutoTokenizer.from_pretrained(name)
    model = TwoLayers(AutoModel.from_pretrained(name, attn_implementation="eager")).eval()
    sample = tokenizer("a sentence to trace the model with", return_tensors="pt")
    folder.mkdir(parents=True, exist_ok=True)
    target = folder / ("model_quantized.onnx" if quantise else "model.onnx")
    with tempfile.TemporaryDirectory() as scratch:
        traced = Path(scratch, "model.onnx") if quantise else target
        torch.onnx.export(
            model,
            tuple(sample[key] for key in INPUTS),
            traced,
            input_names=INPUTS,
            output_names=OUTPUTS,
            dynamic_axes={key: {1: "tokens"} for key in INPUTS + OUTPUTS},
            dynamo=False,
        )
        if quantise:
            # 7-bit weights cannot overflow on processors without VNNI.
            quantize_dynamic(traced, target, per_channel=True, reduce_range=True, weight_type=QuantType.QInt8)
    tokenizer.save_pretrained(folder)
    return target


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("model")
    parser.add_argument("folder", type=Path)
    parser.add_argument("--full-precision", action="store_true", help="keep 32-bit weights: larger and slower")
    args = parser.parse_args()
    if any(args.folder.glob("*.onnx")):
        parser.error(f"{args.folder} already holds a model. Choose another folder.")
    try:
        target = export(args.model, args.folder, quantise=not args.full_precision)
    except OSError as error:
        sys.exit(f"Could not export {args.model}: {error}")
    print(f"Wrote {target}. In the flow file, set: settings: {{encoder: {args.folder.resolve()}}}")


if __name__ == "__main__":
    main()
