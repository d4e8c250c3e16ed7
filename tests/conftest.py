import os

from hypothesis import HealthCheck, settings

# The same examples on every run, unless HYPOTHESIS_PROFILE=long asks for many new ones.
settings.register_profile(
    "seeded", derandomize=True, deadline=None, suppress_health_check=list(HealthCheck)
)
settings.register_profile(
    "long", settings.get_profile("seeded"), derandomize=False, max_examples=3000
)
settings.load_profile(os.environ.get("HYPOTHESIS_PROFILE", "seeded"))
