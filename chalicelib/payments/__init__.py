"""Taking money for any seller: checkout, settling, payments, the platform's fee and refunds."""
