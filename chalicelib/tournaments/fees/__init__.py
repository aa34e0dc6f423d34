"""What entering costs beyond a plain fee: who a fee is for, add-ons, discounts and refunds."""
