from lambda_nli.cli.main import main


def test_copying_is_safe_to_repeat_and_keeps_a_users_edits(tmp_path, capsys):
    assert main(["configs", str(tmp_path)]) == main(["configs", str(tmp_path)]) == 0
    edited = tmp_path / "esim_snli.jsonnet"
    edited.write_text("{}")
    assert main(["configs", str(tmp_path)]) == 1
    assert edited.read_text() == "{}"
    assert str(edited) in capsys.readouterr().err
