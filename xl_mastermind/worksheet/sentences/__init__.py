"""Say a result in English."""
