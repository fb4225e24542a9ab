import torch

from lambda_nli.modules.dilated_convolution import DilatedConvolution


def test_padding_never_reaches_a_token():
    torch.manual_seed(0)
    encoder, inputs = DilatedConvolution(5, 8), torch.randn(1, 12, 5)
    padded = encoder(inputs, (torch.arange(12) < 3).unsqueeze(0))
    alone = encoder(inputs[:, :3], torch.ones(1, 3, dtype=torch.bool))
    torch.testing.assert_close(padded[:, :3], alone)


def test_a_token_reads_as_far_as_the_dilations_add_up():
    torch.manual_seed(0)
    inputs = torch.randn(1, 9, 8, requires_grad=True)
    encoded = DilatedConvolution(8, 8, [1, 2])(inputs, torch.ones(1, 9, dtype=torch.bool))
    encoded[0, 4, 0].backward()
    assert inputs.grad[0].any(dim=1).tolist() == [False, *[True] * 7, False]
