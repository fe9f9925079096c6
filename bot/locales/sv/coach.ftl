hint-reason-sound = Det ser ut som ett bra drag just nu.
