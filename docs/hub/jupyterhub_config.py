"""What JupyterHub needs for Passe-mot. Add the school's own authenticator and spawner."""

c = get_config()  # noqa: F821

# Each user's server fills their own folder at every start, then runs as usual.
c.Spawner.cmd = ["passemot-hub"]
c.Spawner.default_url = "/voila/render/notebooks/eleve.ipynb"
c.Spawner.environment = {"OPENBLAS_NUM_THREADS": "1"}
c.Spawner.args = [
    "--VoilaConfiguration.template=passemot",
    "--MappingKernelManager.cull_idle_timeout=1200",
    "--MappingKernelManager.cull_connected=True",
    "--ServerApp.shutdown_no_activity_timeout=1200",
]
c.Spawner.mem_limit = "1G"  # enforced by the Docker, systemd and Kubernetes spawners
c.JupyterHub.concurrent_spawn_limit = 40
