"""What any construct needs of Terraform and CDKTF, whatever its cloud."""
