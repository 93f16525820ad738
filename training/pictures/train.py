"""Trains the two networks of src/pictures/ on scenes that it draws itself."""

import argparse
import base64
import json
import random
import time
from pathlib import Path

import numpy as np
import torch
from torch import nn
from torch.nn import functional

from scenes import NO_CARD, draw_scene

WEIGHTS = Path(__file__).parents[2] / "src/pictures/weights"


def convolution(inputs, outputs, size=3, stride=1, dilation=1):
    padding = dilation * (size - 1) // 2
    layer = nn.Conv2d(inputs, outputs, size, stride, padding, dilation, bias=False)
    return nn.Sequential(layer, nn.BatchNorm2d(outputs), nn.ReLU(inplace=True))


def make_finder():
    network = nn.Sequential(
        convolution(3, 16, 4, 2),
        convolution(16, 24, 3, 2),
        convolution(24, 24),
        convolution(24, 32, dilation=2),
        convolution(32, 32, dilation=2),
        nn.Conv2d(32, 4, 1),
    )
    # Few cells hold a card's top.
    network[-1].bias.data[0] = -4
    return network


def make_namer():
    return nn.Sequential(
        convolution(3, 16, 4, 2),
        convolution(16, 32, 3, 2),
        convolution(32, 32),
        convolution(32, 64, 3, 2),
        convolution(64, 64),
        convolution(64, 128, 1),
        # Whichever corner holds the rank and the suit, their strongest sign counts.
        nn.AdaptiveMaxPool2d(1),
        nn.Conv2d(128, 20, 1),
    )


def finder_loss(outputs, targets):
    is_top, is_near = targets[:, 0], targets[:, 4]
    # A cell beside the right one may say either.
    counted = 3 * is_top + 1 - is_near
    found = functional.binary_cross_entropy_with_logits(
        outputs[:, 0], is_top, counted, reduction="sum"
    )
    errors = functional.smooth_l1_loss(
        outputs[:, 1:4], targets[:, 1:4], reduction="none", beta=0.05
    )
    placed = errors[:, 0] + errors[:, 1] + 4 * errors[:, 2]
    return (found + (placed * is_near).sum() / 3) / is_top.sum().clamp(min=1)


def namer_loss(outputs, cards):
    outputs, is_card = outputs.flatten(1), cards != NO_CARD
    rank = functional.cross_entropy(
        outputs[is_card, :13], cards[is_card] // 4, label_smoothing=0.005
    )
    suit = functional.cross_entropy(
        outputs[is_card, 13:17], cards[is_card] % 4, label_smoothing=0.005
    )
    return (
        rank + suit + functional.binary_cross_entropy_with_logits(outputs[:, 17], is_card.float())
    )


def inputs_from(pixels):
    """Pixels from -0.5 to 0.5, in a light that differs each time."""
    count = len(pixels)
    gain = torch.empty(count, 1, 1, 1).uniform_(0.75, 1.1) / 255
    return (
        pixels.permute(0, 3, 1, 2)
        .float()
        .sub_(128)
        .mul_(gain)
        .add_(torch.randn(count, 3, 1, 1) * 0.02)
    )


def train(network, loss_of, pixels, targets, steps, batch):
    network.to(memory_format=torch.channels_last)
    optimiser = torch.optim.AdamW(network.parameters(), weight_decay=0.05, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 6e-3, steps, pct_start=0.1)
    total = 0
    for step in range(1, steps + 1):
        chosen = torch.randint(len(pixels), (batch,))
        loss = loss_of(network(inputs_from(pixels[chosen])), targets[chosen])
        optimiser.zero_grad()
        loss.backward()
        optimiser.step()
        schedule.step()
        total += loss.item()
        if step % 200 == 0:
            print(f"step {step}: loss {total / 200:.3f}, {time.process_time():.0f} s", flush=True)
            total = 0


def exported(part):
    """A layer as src/pictures/network.ts reads it, with a byte for each weight."""
    if isinstance(part, nn.AdaptiveMaxPool2d):
        return {"kind": "maximum"}
    rectified = isinstance(part, nn.Sequential)
    layer = nn.utils.fuse_conv_bn_eval(part[0], part[1]) if rectified else part
    weights = layer.weight.detach().permute(0, 2, 3, 1).flatten(1)
    scales = weights.abs().amax(1).clamp(min=1e-9) / 127
    levels = (weights / scales[:, None]).round().to(torch.int8)
    return {
        "kind": "convolution",
        "size": layer.kernel_size[0],
        "stride": layer.stride[0],
        "dilation": layer.dilation[0],
        "rectified": rectified,
        "biases": [float(f"{bias:.5g}") for bias in layer.bias.tolist()],
        "scales": [float(f"{scale:.5g}") for scale in scales.tolist()],
        "weights": base64.b64encode(levels.numpy().tobytes()).decode(),
    }


def save(network, name):
    layers = [exported(part) for part in network.eval()]
    (WEIGHTS / f"{name}.json").write_text(json.dumps(layers) + "\n")


def draw_lessons(scenes):
    views, targets, strips = zip(*(draw_scene() for _ in range(scenes)))
    strips, cards = zip(*(strip for scene in strips for strip in scene))
    return [torch.from_numpy(np.array(part)) for part in (views, targets, strips, cards)]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--scenes", type=int, default=20_000)
    parser.add_argument("--finder-steps", type=int, default=3600)
    parser.add_argument("--namer-steps", type=int, default=13_000)
    options = parser.parse_args()
    for seed in random.seed, np.random.seed, torch.manual_seed:
        seed(1)
    torch.set_num_threads(1)
    views, targets, strips, cards = draw_lessons(options.scenes)
    finder, namer = make_finder(), make_namer()
    train(finder, finder_loss, views, targets, options.finder_steps, 16)
    save(finder, "finder")
    train(namer, namer_loss, strips, cards, options.namer_steps, 64)
    save(namer, "namer")


if __name__ == "__main__":
    main()
