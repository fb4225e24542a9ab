"""Damaged and hostile model files, through every way of opening them."""

import gzip
import io
import json
import shutil
import tarfile

import onnx
import pytest
from allennlp.models import load_archive

import lambda_nli
from lambda_nli.cli.main import build_parser
from lambda_nli.errors import LambdaNliError
from lambda_nli.runtime.folders import write_settings
from lambda_nli.training.starting_points import describe_start


def command(*arguments):
    args = build_parser().parse_args(list(map(str, arguments)))
    args.run(args)


FOLDER_OPENERS = {"load": lambda_nli.load, "fine-tune": lambda path: describe_start(str(path))}
ARCHIVE_OPENERS = FOLDER_OPENERS | {
    "allennlp": load_archive,
    "export": lambda path: command("export", path, path.with_name("exported")),
    "inspect": lambda path: command("inspect", path),
    "check": lambda path: command("check", "--model", path, "A dog runs.", "It moves."),
}


def repacked(archive, name, content=b"", **header):
    """The archive with one member added or replaced, or with no `content` left out."""
    packed = io.BytesIO()
    with tarfile.open(fileobj=io.BytesIO(archive)) as old:  # noqa: SIM117
        with tarfile.open(fileobj=packed, mode="w:gz", compresslevel=1) as new:
            for member in old:
                if member.name != name:
                    new.addfile(member, old.extractfile(member))
            if content is not None:
                member = tarfile.TarInfo(name)
                for key, value in {"size": len(content), **header}.items():
                    setattr(member, key, value)
                new.addfile(member, io.BytesIO(content))
    return packed.getvalue()


def link(name, target, kind=tarfile.SYMTYPE):
    return lambda data, _: repacked(data, name, type=kind, linkname=target)


NOT_WHOLE, OUTSIDE, LINK = "not a whole model archive", "leads outside its folder", "is a link"
IMPORTING = b"{dataset_reader: {}, model: importstr '../secret'}"
SPOILT_ARCHIVES = {
    "empty": (lambda *_: b"", "not a (whole )?model archive"),
    "half": (lambda data, _: data[: len(data) // 2], NOT_WHOLE),
    "last byte gone": (lambda data, _: data[:-1], NOT_WHOLE),
    "wrong checksum": (lambda data, _: data[:-8] + bytes(4) + data[-4:], NOT_WHOLE),
    "cut, then zipped": (lambda data, _: gzip.compress(gzip.decompress(data)[:9000]), NOT_WHOLE),
    "no weights": (lambda data, _: repacked(data, "weights.th", None), "holds no weights.th"),
    "cut config": (lambda data, _: repacked(data, "config.json", b'{"mo'), "plain JSON"),
    "config imports": (lambda data, _: repacked(data, "config.json", IMPORTING), "plain JSON"),
    "climbs": (lambda data, outside: repacked(data, f"{'../' * 12}{outside}"), OUTSIDE),
    "climbs on Windows": (lambda data, _: repacked(data, "..\\outside"), OUTSIDE),
    "absolute": (lambda data, outside: repacked(data, str(outside)), OUTSIDE),
    "symbolic link": (link("config.json", "../outside"), LINK),
    "hard link": (link("weights.th", "../outside", tarfile.LNKTYPE), LINK),
    "pipe": (link("weights.th", "", tarfile.FIFOTYPE), LINK),
}


@pytest.mark.parametrize("fault", SPOILT_ARCHIVES)
def test_a_spoilt_archive_is_refused_by_name(word_archive, tmp_path, fault):
    spoil, message = SPOILT_ARCHIVES[fault]
    path = tmp_path / "model.tar.gz"
    path.write_bytes(spoil(word_archive.read_bytes(), tmp_path / "outside"))
    for opener in ARCHIVE_OPENERS.values():
        with pytest.raises(LambdaNliError, match=f"{path}.*{message}"):
            opener(path)
    assert list(tmp_path.iterdir()) == [path]


@pytest.mark.parametrize("kept", [0, 10, 5000, -1])
def test_cut_weights_are_refused_in_a_run_folder_and_in_an_archive(word_archive, tmp_path, kept):
    run = shutil.copytree(word_archive.parent, tmp_path / "run")
    weights = (run / "best.th").read_bytes()[:kept]
    (run / "best.th").write_bytes(weights)
    (run / "model.tar.gz").write_bytes(repacked(word_archive.read_bytes(), "weights.th", weights))
    for path in (run, run / "model.tar.gz"):
        with pytest.raises(LambdaNliError, match="weights are cut short"):
            load_archive(path)


@pytest.fixture
def copy(exported_model, tmp_path):
    return shutil.copytree(exported_model, tmp_path / "model")


def settings_of(folder):
    return json.loads((folder / "model.json").read_text())


def assert_refused(folder, message):
    for opener in FOLDER_OPENERS.values():
        with pytest.raises(LambdaNliError, match=message):
            opener(folder)


def test_each_file_of_a_folder_is_refused_when_cut_or_linked_outside(copy, tmp_path):
    for name in settings_of(copy)["files"]:
        outside = (copy / name).rename(tmp_path / "outside")
        (copy / name).write_bytes(outside.read_bytes()[:-1])
        assert_refused(copy, f"{name}: has .* bytes, but was exported with")
        (copy / name).unlink()
        (copy / name).symlink_to(outside)
        assert_refused(copy, f"{name}: is a link that leads outside")
        outside.replace(copy / name)


def test_a_folder_made_wholly_of_links_to_one_place_loads(copy, tmp_path):
    """The hub's cache keeps a model so."""
    (tmp_path / "blobs").mkdir()
    for number, name in enumerate(["model.json", *settings_of(copy)["files"]]):
        (copy / name).symlink_to((copy / name).rename(tmp_path / "blobs" / str(number)))
    assert lambda_nli.load(copy).predict([("A dog runs.", "It moves.")])


@pytest.mark.parametrize(
    ("key", "entry", "message"),
    [
        ("files", {"../other": {}}, OUTSIDE),
        ("files", {"/other": {}}, OUTSIDE),
        ("files", {"C:\\other": {}}, OUTSIDE),
        ("files", {"model.onnx": None}, "does not list model.onnx"),
        ("annotator", {"spacy_model": "../other"}, '"annotator" is missing or wrong'),
    ],
)
def test_model_json_names_nothing_outside_and_hides_nothing(copy, key, entry, message):
    settings = settings_of(copy)
    changed = settings[key] | entry
    settings[key] = {name: value for name, value in changed.items() if value is not None}
    (copy / "model.json").write_text(json.dumps(settings))
    assert_refused(copy, message)


def test_a_needed_package_is_never_imported_by_its_name(copy):
    write_settings(copy, settings_of(copy) | {"needs": ["this.that"]})
    assert_refused(copy, '"needs" is missing or wrong')


def test_fine_tuning_follows_no_path_in_the_config_and_no_unlisted_file(copy):
    (copy / "vocabulary" / "more.txt").symlink_to("../../outside")
    with pytest.raises(LambdaNliError, match="does not list vocabulary/more.txt"):
        describe_start(str(copy))
    (copy / "vocabulary" / "more.txt").unlink()
    config = (copy / "config.json").read_text()
    (copy / "config.json").write_text(config.replace("hashed:32", "../outside.txt"))
    write_settings(copy, settings_of(copy))
    with pytest.raises(LambdaNliError, match=f"config.json: .*outside.txt' {OUTSIDE}"):
        describe_start(str(copy))


def test_a_regularizers_pattern_is_not_taken_for_a_path(copy):
    config = json.loads((copy / "config.json").read_text())
    config["model"]["regularizer"] = {"regexes": [["\\.weight$", "l2"]]}
    (copy / "config.json").write_text(json.dumps(config))
    write_settings(copy, settings_of(copy))
    assert describe_start(str(copy))["model"] == config["model"]


def test_a_graph_cannot_take_its_weights_from_outside(copy):
    graph = onnx.load(copy / "model.onnx")
    tensor = max(graph.graph.initializer, key=lambda each: len(each.raw_data))
    (copy.parent / "outside").write_bytes(tensor.raw_data)
    onnx.external_data_helper.set_external_data(tensor, "../outside")
    tensor.ClearField("raw_data")
    (copy / "model.onnx").write_bytes(graph.SerializeToString())
    write_settings(copy, settings_of(copy))
    with pytest.raises(LambdaNliError, match="cannot be opened as a model"):
        lambda_nli.load(copy)


@pytest.mark.parametrize("name", ["model.onnx", "words.json", "vectors.npy"])
def test_a_file_that_was_cut_before_its_checksum_was_taken_is_refused(copy, name):
    (copy / name).write_bytes((copy / name).read_bytes()[:-20])
    write_settings(copy, settings_of(copy))
    with pytest.raises(LambdaNliError, match="cannot be opened as a model"):
        lambda_nli.load(copy)
