import 'reachable.css'

export { offerWorkshop } from '../workshop.ts'
