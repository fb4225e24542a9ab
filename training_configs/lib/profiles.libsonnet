// The three sizes of a run. LAMBDA_NLI_PROFILE picks one.
local profiles = {
  // The thesis's settings.
  paper: {
    vectors: 'en_core_web_lg',
    bfloat16: true,  // only on a CPU that has it
    generated_cap: null,
    generated_dev_cap: null,
    esim: {
      width: 300,
      dropout: 0.5,
      train_vectors: true,
      batch_size: 32,
      trainer: {
        num_epochs: 75,
        patience: 5,
        grad_norm: 10,
        optimizer: { type: 'fused_adam', lr: 4e-4 },
        learning_rate_scheduler: { type: 'reduce_on_plateau', mode: 'max', factor: 0.5, patience: 0 },
      },
    },
    decatt: {
      width: 200,
      dropout: 0.2,
      batch_size: 64,
      trainer: { num_epochs: 240, patience: 20, grad_clipping: 5, optimizer: { type: 'adagrad' } },
    },
  },

  local short_run(epochs, lr) = {
    num_epochs: epochs,
    grad_norm: 10,
    optimizer: { type: 'fused_adam', lr: lr },
    learning_rate_scheduler: { type: 'linear_with_warmup', warmup_steps: 20 },
  },

  // Minutes on two cores.
  cpu: self.paper {
    generated_cap: 24000,
    generated_dev_cap: 2000,
    esim: { width: 128, dropout: 0.15, train_vectors: false, batch_size: 64, trainer: short_run(4, 2e-3) },
    decatt: { width: 128, dropout: 0.1, batch_size: 64, trainer: short_run(6, 1e-3) },
  },

  // Seconds, on the fixtures and with no pretrained vectors.
  tiny: self.paper {
    vectors: 'hashed:32',
    bfloat16: false,
    generated_cap: 4000,
    generated_dev_cap: 200,
    esim: { width: 32, dropout: 0.1, train_vectors: false, batch_size: 32, trainer: short_run(8, 5e-3) },
    decatt: { width: 32, dropout: 0.1, batch_size: 32, trainer: short_run(5, 5e-3) },
  },
};

local name = std.extVar('LAMBDA_NLI_PROFILE');
local chosen_vectors = std.extVar('LAMBDA_NLI_VECTORS');

profiles[name] { name: name } + (if chosen_vectors == '' then {} else { vectors: chosen_vectors })
