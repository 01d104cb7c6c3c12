#!/usr/bin/env python3
"""Trains the digit model on drawn cells, and writes src/formats/photo/weights.bin.

Needs torch, numpy, pillow and opencv-python-headless. It runs on one thread.
"""

import argparse
from pathlib import Path
from typing import Any

import cells
import cv2
import numpy as np
import torch
from torch import nn

WEIGHTS = Path(__file__).resolve().parents[2] / "src/formats/photo/weights.bin"
BATCH = 128


def network() -> Any:
    """The layers of src/formats/photo/network.rs."""
    layers = []
    for inputs, outputs, pools in [(1, 16, True), (16, 32, True), (32, 64, True), (64, 64, False)]:
        layers += [nn.Conv2d(inputs, outputs, 3, padding=1, bias=False)]
        layers += [nn.MaxPool2d(2)] if pools else []
        layers += [nn.BatchNorm2d(outputs), nn.ReLU()]
    layers += [nn.Conv2d(64, 96, 4, bias=False), nn.BatchNorm2d(96), nn.ReLU()]
    return nn.Sequential(*layers, nn.Conv2d(96, cells.CONTENTS + cells.EXTRAS, 1), nn.Flatten())


def draw(painter: cells.Painter, count: int) -> tuple[Any, Any]:
    images, labels = np.empty((count, 1, cells.SIDE, cells.SIDE), np.float16), np.empty((count, 2), np.int64)
    for index in range(count):
        images[index, 0], labels[index, 0], labels[index, 1] = painter.cell()
    return torch.from_numpy(images), torch.from_numpy(labels)


def exported(model: Any) -> bytes:
    """For each output of each layer: its scale and bias as f32, then its weights as i8, by row, column and channel."""
    layers, packed = [layer for layer in model if isinstance(layer, (nn.Conv2d, nn.BatchNorm2d))], b""
    for convolution, norm in zip(layers[::2], [*layers[1::2], None], strict=True):
        weights = convolution.weight.detach().permute(0, 2, 3, 1).flatten(1)
        gain = norm.weight / (norm.running_var + norm.eps).sqrt() if norm else torch.ones(len(weights))
        bias = norm.bias - norm.running_mean * gain if norm else convolution.bias
        # The reader pools after it has applied the gain, which is the same only if the gain is positive.
        assert bool((gain > 0).all())
        for row, shift in zip((weights * gain[:, None]).detach().numpy(), bias.detach().numpy(), strict=True):
            scale = np.abs(row).max() / 127
            packed += np.array([scale, shift], "<f4").tobytes() + np.round(row / scale).astype(np.int8).tobytes()
    return packed


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--cells", type=int, default=240_000)
    parser.add_argument("--epochs", type=int, default=6)
    args = parser.parse_args()
    torch.set_num_threads(1)
    cv2.setNumThreads(0)
    torch.manual_seed(args.seed)
    painter = cells.Painter(args.seed)
    (images, labels), (unseen, answers) = draw(painter, args.cells), draw(painter, 3000)
    model, steps = network().to(memory_format=torch.channels_last), args.cells // BATCH
    optimiser = torch.optim.AdamW(model.parameters(), weight_decay=0.05, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 5e-3, total_steps=steps * args.epochs, pct_start=0.15)
    for epoch in range(args.epochs):
        model.train()
        for batch in torch.randperm(args.cells)[: steps * BATCH].view(steps, BATCH):
            with torch.autocast("cpu", torch.bfloat16):
                scores = model(images[batch].float().contiguous(memory_format=torch.channels_last))
            content, extra = scores.float().split([cells.CONTENTS, cells.EXTRAS], 1)
            loss = nn.functional.cross_entropy(content, labels[batch, 0])
            loss += 0.5 * nn.functional.cross_entropy(extra, labels[batch, 1])
            optimiser.zero_grad()
            loss.backward()
            optimiser.step()
            schedule.step()
        model.eval()
        with torch.no_grad():
            parts = model(unseen.float()).split([cells.CONTENTS, cells.EXTRAS], 1)
        right = [float((part.argmax(1) == answers[:, index]).float().mean()) for index, part in enumerate(parts)]
        print(f"epoch {epoch + 1}: contents {right[0]:.2%}, cages and signs {right[1]:.2%}", flush=True)
    WEIGHTS.write_bytes(exported(model))


if __name__ == "__main__":
    main()
