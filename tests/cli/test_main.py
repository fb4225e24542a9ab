import pytest

from lambda_nli.cli.main import build_parser


@pytest.mark.parametrize("arguments", [["--vers"], ["check", "A.", "B.", "--mod", "fast"]])
def test_an_abbreviated_flag_is_a_wrong_use(arguments):
    with pytest.raises(SystemExit) as caught:
        build_parser().parse_args(arguments)
    assert caught.value.code == 2
