import copy

import torch

from lambda_nli.training.muon import Muon


def network():
    torch.manual_seed(0)
    return torch.nn.Linear(64, 32)


def steps(layer, optimizer, count):
    for number in range(count):
        optimizer.zero_grad()
        inputs = torch.randn(128, 64, generator=torch.Generator().manual_seed(number))
        (layer(inputs) - 1).square().mean().backward()
        optimizer.step()


def test_matrices_move_as_under_torchs_muon_and_the_rest_as_under_adam():
    ours, theirs, plain = network(), network(), network()
    start = ours.weight.detach().clone()
    steps(ours, Muon(list(ours.named_parameters()), lr=0.01, weight_decay=0.1), 1)
    settings = {"lr": 0.01, "weight_decay": 0.1, "adjust_lr_fn": "match_rms_adamw"}
    steps(theirs, torch.optim.Muon([theirs.weight], **settings), 1)
    steps(plain, torch.optim.Adam(plain.parameters(), lr=0.01), 1)
    # Torch's rounds to bfloat16.
    assert (ours.weight - theirs.weight).norm() < 0.1 * (theirs.weight - start).norm()
    torch.testing.assert_close(ours.bias, plain.bias)


def test_a_reloaded_optimizer_goes_on_the_same():
    layers = network(), network()
    first, second = (Muon(list(layer.named_parameters())) for layer in layers)
    steps(layers[0], first, 2)
    layers[1].load_state_dict(layers[0].state_dict())
    second.load_state_dict(copy.deepcopy(first.state_dict()))
    steps(layers[0], first, 2)
    steps(layers[1], second, 2)
    torch.testing.assert_close(*(layer.state_dict() for layer in layers))
