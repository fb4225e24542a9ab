local memory = import 'lib/memory.libsonnet';

memory.babi(task=1)
